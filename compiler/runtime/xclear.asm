. Fills S bytes from address A with zeros: 36 at a time, then six at a time, and then the rest one by one.
XCLEAR   START   0
         RMO     A,X
         ADDR    A,S             . the end
         LDT     #36
         SUBR    T,S             . 36 more fit before this
         CLEAR   A
         FLOAT
         COMPR   X,S
         JGT     FEWER
MANY     STF     0,X
         STF     6,X
         STF     12,X
         STF     18,X
         STF     24,X
         STF     30,X
         ADDR    T,X
         COMPR   X,S
         JLT     MANY
FEWER    LDT     #31
         ADDR    T,S             . six more fit before this
         LDT     #6
         J       TEST
SIX      STF     0,X
         ADDR    T,X
TEST     COMPR   X,S
         JLT     SIX
         LDT     #5
         ADDR    T,S
         COMPR   X,S
         JEQ     DONE
ONE      STCH    0,X
         TIXR    S
         JLT     ONE
DONE     RSUB
         END

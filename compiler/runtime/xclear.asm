. Fills S bytes from address A with zeros: six at a time, and then the rest one by one.
XCLEAR   START   0
         RMO     A,X
         ADDR    A,S             . the end
         LDT     #5
         SUBR    T,S             . six more fit before this
         LDT     #6
         CLEAR   A
         FLOAT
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

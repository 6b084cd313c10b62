. Shifts A left by S places, bringing in zeros. A count outside 0..23 gives 0.
XSHL     START   0
         CLEAR   X
         COMPR   S,X
         JEQ     DONE
         JLT     ZERO
         LDT     #23
         COMPR   S,T
         JGT     ZERO
PLACE    ADDR    A,A
         TIXR    S
         JLT     PLACE
DONE     RSUB
ZERO     CLEAR   A
         RSUB
         END

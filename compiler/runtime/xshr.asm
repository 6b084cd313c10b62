. Shifts A right by S places, bringing in zeros. A count outside 0..23 gives 0.
XSHR     START   0
         CLEAR   X
         COMPR   S,X
         JEQ     DONE
         JLT     ZERO
         LDT     #23
         COMPR   S,T
         JGT     ZERO
PLACE    SHIFTR  A,1
         AND     NOSIGN
         TIXR    S
         JLT     PLACE
DONE     RSUB
ZERO     CLEAR   A
         RSUB
NOSIGN   WORD    8388607
         END

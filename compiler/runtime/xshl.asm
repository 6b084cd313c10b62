. Shifts A left by S places, bringing in zeros. A negative count gives 0. Unless T is 0, overflow is a fault.
XSHL     START   0
         EXTREF  XFAULT
         STL     RETURN
         CLEAR   X
         COMPR   S,X
         JEQ     DONE
         JLT     ZERO
         COMPR   T,X
         JEQ     SHIFT
         FLOAT                   . F has room for the true result
TWICE    MULF    TWO
         TIX     #36             . no more places are needed to show an overflow
         JEQ     JUDGE
         COMPR   X,S
         JLT     TWICE
JUDGE    COMPF   MOST
         JGT     LARGE
         COMPF   LEAST
         JLT     LARGE
         FIX
DONE     RSUB
SHIFT    LDT     #23
         COMPR   S,T
         JGT     ZERO
PLACE    ADDR    A,A
         TIXR    S
         JLT     PLACE
         RSUB
ZERO     CLEAR   A
         RSUB
LARGE    LDA     #5              . integer overflow
         +JSUB   XFAULT
TWO      BYTE    X'402800000000'
MOST     BYTE    X'417FFFFFE000' . 8388607
LEAST    BYTE    X'C18800000000' . -8388608
RETURN   RESW    1
         END

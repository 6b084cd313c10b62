. Gives in A the power S of A, by repeated squaring. Unless T is 0, overflow is a fault.
XPOWER   START   0
         EXTREF  XFAULT
         STL     RETURN
         FLOAT
         STF     REAL
         RMO     A,L
         CLEAR   X
         COMPR   S,X
         JLT     INVERT
         COMPR   T,X
         JEQ     POWER
         LDA     #1              . 36 factors show whether there is overflow
         FLOAT
         J       MORE
FACTOR   MULF    REAL
         TIX     #36
         JEQ     JUDGE
MORE     COMPR   X,S
         JLT     FACTOR
JUDGE    COMPF   MOST
         JGT     LARGE
         COMPF   LEAST
         JLT     LARGE
POWER    LDT     #1
BIT      RMO     S,A
         AND     #1
         COMP    #0
         JEQ     SQUARE
         MULR    L,T
SQUARE   MULR    L,L
         SHIFTR  S,1
         RMO     S,A
         COMP    #0
         JGT     BIT
         RMO     T,A
         J       @RETURN
INVERT   COMP    #0
         JEQ     ZERO
         LDT     #1              . 1 DIV A is 0, unless A is 1 or -1; then only the last bit of S counts
         DIVR    L,T
         RMO     T,L
         RMO     S,A
         AND     #1
         ADD     #2
         RMO     A,S
         J       POWER
ZERO     LDA     #4              . division by zero
         +JSUB   XFAULT
LARGE    LDA     #5              . integer overflow
         +JSUB   XFAULT
MOST     BYTE    X'417FFFFFE000' . 8388607
LEAST    BYTE    X'C18800000000' . -8388608
REAL     RESB    6
RETURN   RESW    1
         END

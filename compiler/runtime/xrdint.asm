. Reads an integer into A. S keeps its first character, and T the negative of its digits so far.
XRDINT   START   0
         EXTREF  XPEEK,XGET,XFAULT
         STL     RETURN
         J       FIRST
BLANK    +JSUB   XGET
FIRST    +JSUB   XPEEK
         COMP    #0
         JLT     NOMORE
         COMP    #33
         JLT     BLANK
         RMO     A,S
         CLEAR   T
         COMP    #45             . minus
         JEQ     SIGN
         COMP    #43             . plus
         JEQ     SIGN
         J       RADIX
SIGN     +JSUB   XGET
         +JSUB   XPEEK
RADIX    COMP    #36             . a dollar sign
         JEQ     DOLLAR
DIGIT    COMP    #48
         JLT     WRONG
         COMP    #57
         JGT     WRONG
         SUB     #48
         RMO     A,X
         RMO     T,A
         COMP    TENTH
         JLT     LARGE
         MUL     #10
         SUBR    X,A
         COMP    #0
         JGT     LARGE           . it has wrapped round
         RMO     A,T
         +JSUB   XGET
         +JSUB   XPEEK
         COMP    #32
         JGT     DIGIT
ENDED    RMO     S,A
         COMP    #45
         RMO     T,A
         JEQ     @RETURN
         CLEAR   A
         SUBR    T,A
         COMP    #0
         JLT     LARGE
         J       @RETURN
DOLLAR   +JSUB   XGET
         +JSUB   XPEEK
HEX      COMP    #48
         JLT     WRONG
         COMP    #58
         JLT     VALUE
         OR      #32             . the small letter
         COMP    #97
         JLT     NOTHEX
         COMP    #102
         JGT     NOTHEX
         SUB     #39
VALUE    SUB     #48
         RMO     A,X
         RMO     T,A
         COMP    PART16
         JLT     LARGE
         MUL     #16
         SUBR    X,A
         COMP    #0
         JGT     LARGE
         RMO     A,T
         +JSUB   XGET
         +JSUB   XPEEK
         COMP    #32
         JGT     HEX
         J       ENDED
NOTHEX   +JSUB   XPEEK
WRONG    FLOAT                   . F shows the byte at fault
         COMP    #128
         JLT     BLAME
         CLEAR   X
WIDE     +JSUB   XGET            . outside ASCII, a character has up to three more
         +JSUB   XPEEK
         COMP    #33
         JLT     BLAME
         MULF    BYTES
         STF     SOFAR
         FLOAT
         ADDF    SOFAR
         TIX     #3
         JLT     WIDE
BLAME    LDA     #9              . the input is not a number
         +JSUB   XFAULT
NOMORE   LDA     #10             . the input has run out
         +JSUB   XFAULT
LARGE    LDA     #11             . a number in the input is too large
         +JSUB   XFAULT
TENTH    WORD    -838860
PART16   WORD    -524288
BYTES    BYTE    X'409800000000' . 256
SOFAR    RESB    6
RETURN   RESW    1
         END

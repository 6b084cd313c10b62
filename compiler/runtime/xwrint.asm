. Writes the integer in A, in S columns.
. The digits are taken from the negative, since -8388608 has no positive.
XWRINT   START   0
         EXTREF  XWRTXT
         STL     RETURN
         STA     VALUE
         LDX     #8
         COMP    #0
         JLT     DIGIT
         MUL     MINUS1
DIGIT    RMO     A,T
         DIV     #10
         STA     REST
         MUL     #10
         SUBR    T,A
         ADD     #48
         JSUB    PREFIX
         LDA     REST
         COMP    #0
         JLT     DIGIT
         COMP    VALUE
         JLT     WRITE
         JEQ     WRITE
         LDA     #45             . the minus sign
         JSUB    PREFIX
WRITE    RMO     S,T
         LDS     #8
         SUBR    X,S
         LDA     #TEXT
         ADDR    X,A
         LDL     RETURN
         +J      XWRTXT
PREFIX   LDT     #1
         SUBR    T,X
         STCH    TEXT,X
         RSUB
MINUS1   WORD    -1
RETURN   RESW    1
VALUE    RESW    1
REST     RESW    1
TEXT     RESB    8
         END

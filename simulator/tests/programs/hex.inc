. HEX writes A as six hex digits and a line feed. It changes only L and CC.
HEX      STA     HEXA
         STX     HEXX
         STL     HEXL
         LDX     #0
HEX1     LDA     #0
         LDCH    HEXA,X
         DIV     #16
         JSUB    DIGIT
         LDA     #0
         LDCH    HEXA,X
         AND     #15
         JSUB    DIGIT
         TIX     #3
         JLT     HEX1
         LDA     #10
         JSUB    PUT
         LDA     HEXA
         LDX     HEXX
         LDL     HEXL
         RSUB
HEXA     RESW    1
HEXX     RESW    1
HEXL     RESW    1
DIGIT    COMP    #10
         JLT     DIGIT1
         ADD     #7
DIGIT1   ADD     #48
         J       PUT
.
PUT      TD      OUTDEV
         JEQ     PUT
         WD      OUTDEV
         RSUB
OUTDEV   BYTE    X'01'

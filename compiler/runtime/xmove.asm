. Copies T bytes, at least 3, from address S to address A. The two may overlap if A is the lower.
. The last word may overlap the one before, so it is fetched first. Up to four others are copied without a loop,
. and more go three at a time.
XMOVE    START   0
         STL     RETURN
         STA     TO
         RMO     T,A
         SUB     #3              . the bytes before the last word
         RMO     S,X
         ADDR    A,X
         LDT     0,X
         RMO     S,X
         COMP    #6
         JGT     MORE
REST     LDS     0,X
         COMP    #4
         JLT     ONE
         LDL     3,X
         LDX     TO
         STS     0,X
         STL     3,X
LAST     ADDR    A,X
         STT     0,X
         J       @RETURN
ONE      LDX     TO
         STS     0,X
         ADDR    A,X
         STT     0,X
         J       @RETURN
MORE     COMP    #12
         JGT     LONG
         STX     FROM
         LDS     0,X
         LDL     3,X
         LDX     TO
         STS     0,X
         STL     3,X
         LDX     FROM
         LDS     6,X
         COMP    #10
         JLT     THIRD
         LDL     9,X
         LDX     TO
         STL     9,X
THIRD    LDX     TO
         STS     6,X
         ADDR    A,X
         STT     0,X
         J       @RETURN
LONG     STT     ENDING
         ADDR    X,A
         SUB     #6
         STA     LIMIT           . three more words can start before this
         LDA     TO
         SUBR    X,A
         RMO     A,S             . from a word to its copy
THREE    LDA     0,X
         LDT     3,X
         LDL     6,X
         ADDR    S,X
         STA     0,X
         STT     3,X
         STL     6,X
         SUBR    S,X
         LDA     #8
         ADDR    A,X
         TIX     LIMIT
         JLT     THREE
         LDT     ENDING
         ADDR    X,S
         STS     TO
         LDA     LIMIT
         ADD     #6
         SUBR    X,A
         COMP    #0
         JGT     REST
         RMO     S,X
         J       LAST
FROM     RESW    1
TO       RESW    1
ENDING   RESW    1
LIMIT    RESW    1
RETURN   RESW    1
         END

. Copies T bytes, at least 3, from address S to address A.
. It goes three words at a time, and then by words; the last one may overlap the one before.
XMOVE    START   0
         STL     RETURN
         RMO     S,X
         ADDR    S,T
         SUBR    S,A
         STA     APART           . from a word to its copy
         RMO     T,A
         LDT     APART
         SUB     #8
         STA     LIMIT           . three more words fit before this
         COMPR   X,A
         JLT     THREE
         J       REST
THREE    LDA     0,X
         LDS     3,X
         LDL     6,X
         ADDR    T,X
         STA     0,X
         STS     3,X
         STL     6,X
         SUBR    T,X
         LDS     #8
         ADDR    S,X
         TIX     LIMIT
         JLT     THREE
         LDA     LIMIT
REST     ADD     #5
         RMO     A,S             . the last word
         LDL     #3
         COMPR   X,S
         JGT     LAST
NEXT     LDA     0,X
         ADDR    T,X
         STA     0,X
         SUBR    T,X
         ADDR    L,X
         COMPR   X,S
         JLT     NEXT
LAST     RMO     S,X
         LDA     0,X
         ADDR    T,X
         STA     0,X
         J       @RETURN
RETURN   RESW    1
APART    RESW    1
LIMIT    RESW    1
         END

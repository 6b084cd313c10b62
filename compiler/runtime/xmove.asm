. Copies T bytes, at least 3, from address S to address A. The two may overlap if A is the lower.
. It goes three words at a time, and then by words. The last word may overlap the one before, so it is fetched first.
XMOVE    START   0
         STL     RETURN
         LDL     #3
         SUBR    L,T
         RMO     S,X
         ADDR    T,X
         LDX     0,X
         STX     ENDING
         RMO     S,X
         SUBR    S,A
         RMO     A,S             . from a word to its copy
         RMO     T,A
         ADDR    X,T             . the last word
         COMP    #15
         JGT     LONG
REST     SUBR    S,L             . from a copy to the next word
NEXT     LDA     0,X
         ADDR    S,X
         STA     0,X
         ADDR    L,X
         COMPR   X,T
         JLT     NEXT
LAST     RMO     T,X
         ADDR    S,X
         LDA     ENDING
         STA     0,X
         J       @RETURN
LONG     STT     FINAL
         RMO     T,A
         SUB     #8
         STA     LIMIT           . three more words can start before this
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
         LDT     FINAL
         LDL     #3
         COMPR   X,T
         JLT     REST
         J       LAST
RETURN   RESW    1
ENDING   RESW    1
FINAL    RESW    1
LIMIT    RESW    1
         END

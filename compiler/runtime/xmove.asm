. Copies T bytes, at least 3, from address S to address A.
. It goes by words; the last one may overlap the one before.
XMOVE    START   0
         STL     RETURN
         LDL     #3
         RMO     S,X
         ADDR    T,S
         SUBR    L,S             . the last word
         RMO     A,T
         SUBR    X,T             . from a word to its copy
NEXT     LDA     0,X
         ADDR    T,X
         STA     0,X
         SUBR    T,X
         ADDR    L,X
         COMPR   X,S
         JLT     NEXT
         RMO     S,X
         LDA     0,X
         ADDR    T,X
         STA     0,X
         J       @RETURN
RETURN   RESW    1
         END

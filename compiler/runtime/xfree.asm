. Gives the S bytes at address A back to the heap.
XFREE    START   0
         EXTREF  XLIMIT
         RMO     A,T
         RMO     A,X
         RMO     S,A
         COMP    #6
         JGT     SIZED
         LDA     #6
SIZED    STA     3,X
         AND     #63
         MUL     #3
         RMO     A,X
         +LDA    XLIMIT+3,X
         +STT    XLIMIT+3,X
         RMO     T,X
         STA     0,X
         RSUB
         END

. Marks the block at address A as free. It stays as it is until XJOIN finds it.
XFREE    START   0
         EXTREF  XLIMIT
         SUB     #3
         RMO     A,X
         LDA     0,X
         COMP    #0
         JLT     DONE            . only a program without checks can dispose of it twice
         CLEAR   S
         SUBR    A,S
         STS     0,X
         +ADD    XLIMIT+3
         +STA    XLIMIT+3
DONE     RSUB
         END

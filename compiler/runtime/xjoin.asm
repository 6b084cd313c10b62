. Walks the heap from its bottom, joins each run of free blocks into one, and puts those on the free list, which was empty.
. A run at the very bottom goes back to the stack. Keeps T.
XJOIN    START   0
         EXTREF  XLIMIT
         STT     KEPT
         LDT     TOP
         CLEAR   A
         +STA    XLIMIT+3
         +LDA    XLIMIT
         +ADD    #4200
         STA     BOTTOM
         RMO     A,X
         J       MORE
INUSE    ADDR    A,X
MORE     COMPR   X,T
         JLT     BLOCK
DONE     LDT     KEPT
         RSUB
BLOCK    LDA     0,X
         COMP    #0
         JGT     INUSE
         JEQ     DONE            . a program without checks has overwritten the header
         RMO     X,S             . the start of the run
RUN      SUBR    A,X
         COMPR   X,T
         JEQ     ENDED
         LDA     0,X
         COMP    #0
         JLT     RUN
ENDED    RMO     S,A
         COMP    BOTTOM
         JEQ     SHRINK
         SUBR    X,A
         RMO     S,X
         STA     0,X
         +LDS    XLIMIT+6
         STS     3,X
         +STX    XLIMIT+6
         SUBR    A,X
         J       MORE
SHRINK   RMO     X,A
         +SUB    #4200
         +STA    XLIMIT
         J       MORE
TOP      WORD    1048576
BOTTOM   RESW    1
KEPT     RESW    1
         END

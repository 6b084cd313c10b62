. Gives in A the address of A bytes of the heap. S is the top of the stack.
XNEW     START   0
         EXTREF  XLIMIT,XFAULT
         STL     RETURN
         COMP    #6
         JGT     SIZED
         LDA     #6
SIZED    RMO     A,T
         AND     #63
         MUL     #3
         +ADD    #XLIMIT+3
SEARCH   RMO     A,L             . the word that leads to the next free block
         RMO     A,X
         LDA     0,X
         COMP    #0
         JEQ     FRESH
         RMO     A,X
         LDA     3,X
         COMPR   A,T
         RMO     X,A
         JEQ     REUSE
         J       SEARCH
REUSE    LDS     0,X
         RMO     L,X
         STS     0,X
         J       @RETURN
FRESH    +LDA    XLIMIT
         SUBR    T,A
         COMPR   A,S
         JLT     FULL
         +STA    XLIMIT
         +ADD    #4200
         J       @RETURN
FULL     LDA     #13             . heap exhausted
         +JSUB   XFAULT
RETURN   RESW    1
         END

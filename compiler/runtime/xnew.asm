. Gives in A the address of A bytes of the heap, all zero. S is the top of the stack.
. T is the size of the block, X its header, and L is 0 until XJOIN has been called.
XNEW     START   0
         EXTREF  XLIMIT,XJOIN,XFAULT
         STL     RETURN
         STS     STACK
         COMP    #0
         JGT     SIZED
         LDA     #1
SIZED    ADD     #5              . whole words, and one more for the header
         DIV     #3
         MUL     #3
         RMO     A,T
         CLEAR   L
SEARCH   +LDA    XLIMIT+6
         COMP    #0
         JGT     LISTED
         +LDA    XLIMIT
         SUBR    T,A
         RMO     A,X
         SUB     STACK
         RMO     A,S             . the room that a fresh block would leave
         CLEAR   A
         COMPR   L,A
         JGT     JOINED
         +LDA    XLIMIT+3
         ADDR    A,A
         COMPR   A,S
         JLT     FRESH
         +JSUB   XJOIN
         J       SEARCH
JOINED   COMPR   S,A
         JLT     FULL
FRESH    +STX    XLIMIT
         +LDA    #4200
         ADDR    A,X
         J       TAKE
LISTED   RMO     A,X
         LDA     0,X
         ADDR    T,A             . minus the bytes that would be left over
         COMP    MINUS3
         JLT     SPLIT
         LDS     3,X
         +STS    XLIMIT+6        . it leaves the list
         COMP    #0
         JGT     SEARCH          . too small
         SUBR    A,T             . one word is no block, so it goes with the rest
         J       TAKE
SPLIT    STA     0,X
         SUBR    A,X
TAKE     STT     0,X
         ADDR    X,T
         LDS     #3
         ADDR    S,X
         RMO     X,A
         CLEAR   L
ZERO     STL     0,X
         ADDR    S,X
         COMPR   X,T
         JLT     ZERO
         J       @RETURN
FULL     LDA     #13             . heap exhausted
         +JSUB   XFAULT
MINUS3   WORD    -3
STACK    RESW    1
RETURN   RESW    1
         END

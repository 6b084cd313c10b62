. Gives in A the address of A bytes of the heap, all zero. S is the top of the stack.
. T is the size of the block, X its header, and L is the return address until XJOIN has been called.
XNEW     START   0
         EXTREF  XLIMIT,XJOIN,XFAULT
         STL     RETURN
         SUB     #1              . whole words, at least one, and one more for the header
         DIV     #3
         MUL     #3
         ADD     #6
         RMO     A,T
SEARCH   +LDA    XLIMIT+6
         COMP    #0
         JGT     LISTED
         +LDA    XLIMIT
         SUBR    T,A
         RMO     A,X
         SUBR    S,A             . the room that a fresh block would leave
         +SUB    XLIMIT+3
         +COMP   XLIMIT+3        . is it more than twice what has been disposed?
         JGT     FRESH
         RMO     L,A
         COMP    RETURN
         JEQ     JOIN
         COMPR   X,S
         JLT     FULL
FRESH    +STX    XLIMIT
         +LDA    #4200
         ADDR    A,X
TAKE     STT     0,X
         CLEAR   L
         RMO     T,A             . the header and the bytes still to be cleared, which start at 3,X
         LDS     #3
         ADDR    X,S
LEFT     COMP    #12
         JLT     FEWER
         JEQ     THREE
         COMP    #15
         JGT     MANY
         STL     12,X
THREE    STL     9,X
TWO      STL     6,X
ONE      STL     3,X
         RMO     S,A
         J       @RETURN
FEWER    COMP    #9
         JEQ     TWO
         J       ONE
MANY     LDF     ZERO
         LDT     #12
FOUR     STF     3,X
         STF     9,X
         ADDR    T,X
         SUBR    T,A
         COMP    #15
         JGT     FOUR
         J       LEFT
LISTED   RMO     A,X
         LDA     0,X
         ADDR    T,A             . minus the bytes that would be left over
         COMP    MINUS3
         JLT     SPLIT
         LDA     3,X
         +STA    XLIMIT+6        . it leaves the list
         LDA     0,X
         ADDR    T,A
         COMP    #0
         JGT     SEARCH          . too small
         SUBR    A,T             . one word is no block, so it goes with the rest
         J       TAKE
SPLIT    STA     0,X
         SUBR    A,X
         J       TAKE
JOIN     STS     STACK
         +JSUB   XJOIN
         LDS     STACK
         J       SEARCH
FULL     LDA     #13             . heap exhausted
         +JSUB   XFAULT
MINUS3   WORD    -3
ZERO     BYTE    X'000000000000'
STACK    RESW    1
RETURN   RESW    1
         END

. The book's WRITE. The JSUB is followed by a count and that many addresses of integers,
. which are written on one line. Keeps B, S, T and X.
XWRITE   START   0
         EXTREF  XPUT,XWRINT,XWRLN
         STL     RETURN
         STS     SAVED
         STT     SAVED+3
         STX     SAVED+6
         LDA     @RETURN
         STA     COUNT
         JSUB    ONWARD
         JEQ     DONE
ITEM     LDX     @RETURN
         LDA     0,X
         CLEAR   S
         +JSUB   XWRINT
         JSUB    ONWARD
         JEQ     DONE
         LDA     #32
         +JSUB   XPUT
         J       ITEM
DONE     +JSUB   XWRLN
         LDS     SAVED
         LDT     SAVED+3
         LDX     SAVED+6
         J       @RETURN
ONWARD   LDA     RETURN          . moves to the next word, and tells whether the list has ended
         ADD     #3
         STA     RETURN
         LDA     COUNT
         COMP    #0
         SUB     #1
         STA     COUNT
         RSUB
RETURN   RESW    1
COUNT    RESW    1
SAVED    RESW    3
         END

. The book's READ. The JSUB is followed by a count and that many addresses,
. each of which gets an integer from the input. Keeps B, S, T and X.
XREAD    START   0
         EXTREF  XRDINT
         STL     RETURN
         STS     SAVED
         STT     SAVED+3
         STX     SAVED+6
         LDA     @RETURN
         STA     COUNT
ITEM     LDA     RETURN
         ADD     #3
         STA     RETURN
         LDA     COUNT
         COMP    #0
         JEQ     DONE
         SUB     #1
         STA     COUNT
         +JSUB   XRDINT
         LDX     @RETURN
         STA     0,X
         J       ITEM
DONE     LDS     SAVED
         LDT     SAVED+3
         LDX     SAVED+6
         J       @RETURN
RETURN   RESW    1
COUNT    RESW    1
SAVED    RESW    3
         END

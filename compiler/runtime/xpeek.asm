. Gives the next character of the input in A without taking it, or -1 at the end.
XPEEK    START   0
         EXTDEF  XAHEAD
         LDA     XAHEAD
         COMP    #0
         JEQ     READ
         RSUB
READ     RD      INPUT           . with no TD: in SicTools that says "busy" for ever at the end, where RD gives 00
         COMP    #0
         JGT     KEEP
         LDA     MINUS1
KEEP     STA     XAHEAD
         RSUB
XAHEAD   WORD    0               . what was read and not yet taken, or 0
MINUS1   WORD    -1
INPUT    BYTE    X'00'
         END

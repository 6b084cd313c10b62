. Takes the next character of the input into A; at the end gives 26.
XGET     START   0
         EXTREF  XPEEK,XAHEAD
         STL     RETURN
         +JSUB   XPEEK
         COMP    #0
         JLT     NOMORE
         CLEAR   L
         +STL    XAHEAD
         J       @RETURN
NOMORE   LDA     #26
         J       @RETURN
RETURN   RESW    1
         END

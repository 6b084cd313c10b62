. Skips past the next LF, CR or CR LF of the input.
XRDLN    START   0
         EXTREF  XPEEK,XGET
         STL     RETURN
NEXT     +JSUB   XPEEK
         COMP    #0
         JLT     @RETURN
         +JSUB   XGET
         COMP    #10
         JEQ     @RETURN
         COMP    #13
         JEQ     CR
         J       NEXT
CR       +JSUB   XPEEK
         COMP    #10
         JEQ     NEXT
         J       @RETURN
RETURN   RESW    1
         END

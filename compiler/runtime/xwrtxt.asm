. Writes the S characters at address A, after enough blanks to fill T columns.
XWRTXT   START   0
         EXTREF  XPUT
         STL     RETURN
         RMO     A,X
         LDA     #32
         J       SHORT
BLANK    +JSUB   XPUT
         LDL     #1
         SUBR    L,T
SHORT    COMPR   S,T
         JLT     BLANK
         ADDR    X,S             . the end of the text
         COMPR   X,S
         JEQ     @RETURN
NEXT     LDCH    0,X
         +JSUB   XPUT
         TIXR    S
         JLT     NEXT
         J       @RETURN
RETURN   RESW    1
         END

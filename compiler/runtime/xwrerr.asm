. Writes the character in A on the standard error stream.
XWRERR   START   0
         TD      ERRORS
         JEQ     XWRERR
         WD      ERRORS
         RSUB
ERRORS   BYTE    X'02'
         END

. Gives in A the byte of a screen or of the keyboard whose address is in A.
XLOOK    START   0
         EXTREF  XPAINT          . which has the mark for the loader
         RMO     A,X
         CLEAR   A
         LDCH    0,X
         RSUB
         END

. Writes the character in A, in S columns.
XWRCHR   START   0
         EXTREF  XPUT,XWRTXT
         LDT     #1
         COMPR   S,T
         JGT     PADDED
         +J      XPUT
PADDED   STCH    CHAR
         RMO     S,T
         LDS     #1
         LDA     #CHAR
         +J      XWRTXT
CHAR     RESB    1
         END

. Reports a failed check of the value in S. The JSUB is followed by the code of the fault and the line.
XCHECK   START   0
         EXTREF  XFAULT,XBLAME,XABORT,XWRTXT,XWRINT
         STL     LIST
         STS     VALUE
         LDA     @LIST
         +JSUB   XBLAME
         LDA     @LIST
         COMP    #2              . only the first three faults are about a value
         JGT     WHERE
         LDA     #COLON
         LDS     #2
         CLEAR   T
         +JSUB   XWRTXT
         LDA     VALUE
         CLEAR   S
         +JSUB   XWRINT
WHERE    LDA     #ATLINE
         LDS     #9
         CLEAR   T
         +JSUB   XWRTXT
         LDX     LIST
         LDA     3,X
         CLEAR   S
         +JSUB   XWRINT
         +J      XABORT
COLON    BYTE    C': '
ATLINE   BYTE    C' at line '
LIST     RESW    1
VALUE    RESW    1
         END

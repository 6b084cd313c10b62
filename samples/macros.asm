. Macros with keyword parameters, unique labels, IF and WHILE. Try `show expansion`.
BANNER   START   0
PUTC     MACRO   &CHAR,&DEV=01
         LDA     #&CHAR
$WAIT    TD      =X'&DEV'
         JEQ     $WAIT
         WD      =X'&DEV'
         MEND

PUTS     MACRO   &CHARS,&LAST
&I       SET     1
         WHILE   (&I LE %NITEMS(&CHARS))
         PUTC    C'&CHARS[&I]'
&I       SET     &I+1
         ENDW
         IF      (&LAST NE '')
         PUTC    &LAST
         ENDIF
         MEND

FIRST    PUTS    (O,K),LAST=10
HALT     J       HALT
         END     FIRST

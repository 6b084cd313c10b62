. The stack starts here, so this section is linked after all the others.
XSTACK   START   0
         RESW    3               . the record of the main program
         END

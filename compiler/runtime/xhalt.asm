. Ends the program. The mark after the jump tells the simulator that A is the exit status.
XHALT    START   0
         J       XHALT
         BYTE    C'EXIT'
         END

. Writes the character in A. Changes no register.
XPUT     START   0
         EXTDEF  XDEV
         TD      XDEV
         JEQ     XPUT
         WD      XDEV
         RSUB
XDEV     BYTE    X'01'           . a fault changes this to 02
         END

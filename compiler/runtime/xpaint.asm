. Stores the byte in A at T addresses, from the one in S on. The screens and the keyboard are reached through this.
XPAINT   START   0
         RMO     S,X
         ADDR    S,T
         COMPR   X,T
         JLT     NEXT
         RSUB
NEXT     STCH    0,X
         TIXR    T
         JLT     NEXT
         RSUB
         BYTE    C'PASCAL SCREEN' . tells the loader that the program uses them
         END

. Reports the fault whose code is in A, on device 2, and ends the program with status 3.
. When it runs from source the simulator stops at the first instruction instead, and can say more.
XFAULT   START   0
         EXTDEF  XBLAME,XABORT
         EXTREF  XDEV,XWRTXT,XWRLN,XWHY
         JSUB    XBLAME
XABORT   +JSUB   XWRLN
         LDA     #3
STOP     J       STOP
         BYTE    C'EXITFAULT'    . the mark of XHALT, and one that tells this end from `halt(3)`
XBLAME   STL     BACK            . writes the start of the message
         STA     CODE
         LDA     #2
         +STCH   XDEV
         LDA     #ERROR
         LDS     #16
         CLEAR   T
         +JSUB   XWRTXT
         LDA     CODE
         MUL     #3
         RMO     A,X
         +LDA    XWHY,X
         +LDS    XWHY+3,X
         SUBR    A,S
         CLEAR   T
         LDL     BACK
         +J      XWRTXT
ERROR    BYTE    C'run-time error: '
CODE     RESW    1
BACK     RESW    1
         END

. One request to the disk, which is device FD: the command in A, the address of the file variable in S, and an argument in T.
. They go as seven bytes, and three come back, which are the reply in A.
XDISK    START   0
WAIT     TD      DISK
         JEQ     WAIT
         WD      DISK
         STS     FILE
         STT     VALUE
         LDCH    FILE
         WD      DISK
         LDCH    FILE+1
         WD      DISK
         LDCH    FILE+2
         WD      DISK
         LDCH    VALUE
         WD      DISK
         LDCH    VALUE+1
         WD      DISK
         LDCH    VALUE+2
         WD      DISK
         CLEAR   A
         RD      DISK
         SHIFTL  A,8
         RD      DISK
         SHIFTL  A,8
         RD      DISK
         RSUB
DISK     BYTE    X'FD'
         BYTE    C'PASCAL DISK'  . tells the loader what the device is for
FILE     RESW    1
VALUE    RESW    1
         END

. hotel.pas, tuned (model-written).
. A room is 9 bytes and a floor 180. X = the room's offset, T = 9, B = where the scan ends.
. S = guests to come, or the floor's price; L = 1, or the unused rooms.
HOTEL   START   0
FIRST   LDT     #9
        LDB     #1440
        CLEAR   X
        CLEAR   A
INIT    STA     STATE,X
        STA     NIGHTS,X
        STA     EARNED,X
        ADDR    T,X
        COMPR   X,B
        JLT     INIT
NEWDAY  LDA     SEED
        MUL     #125
        ADD     #3571
        +AND    #65535
        STA     SEED
        MUL     #25
        SHIFTR  A,16
        ADD     #15
        RMO     A,S
        LDL     #1
        LDB     #1440
GUEST   LDA     SEED
        MUL     #125
        ADD     #3571
        +AND    #65535
        STA     SEED
        SHIFTR  A,13
        MUL     #180
        RMO     A,X
        CLEAR   A
FIND    COMP    STATE,X
        JEQ     BOOK
        ADDR    T,X
        COMPR   X,B
        JLT     FIND
        LDA     REFUSE
        ADD     #1
        STA     REFUSE
        J       SERVED
BOOK    STL     STATE,X
        LDA     SEED
        MUL     #125
        ADD     #3571
        +AND    #65535
        STA     SEED
        MUL     #7
        SHIFTR  A,16
        ADD     #1
        STA     NIGHTS,X
SERVED  SUBR    L,S
        COMPR   S,L
        JGT     GUEST
        JEQ     GUEST
        LDA     #28
        STA     CLEAN
        LDL     UNUSED
        CLEAR   X
        LDB     #180
        LDS     #45
ROOM    LDA     #1
        COMP    STATE,X
        JGT     VACANT
        JLT     DIRTY
        LDA     EARNED,X
        ADDR    S,A
        STA     EARNED,X
        LDA     NIGHTS,X
        SUB     #1
        STA     NIGHTS,X
        COMP    #0
        JEQ     LEAVE
NEXT    ADDR    T,X
        COMPR   X,B
        JLT     ROOM
        J       FLOOR
LEAVE   LDA     #2
        STA     STATE,X
        ADDR    T,X
        COMPR   X,B
        JLT     ROOM
        J       FLOOR
DIRTY   COMP    CLEAN
        JGT     NEXT
        LDA     CLEAN
        SUB     #1
        STA     CLEAN
        CLEAR   A
        STA     STATE,X
        ADDR    T,X
        COMPR   X,B
        JLT     ROOM
        J       FLOOR
VACANT  ADDR    A,L
        ADDR    T,X
        COMPR   X,B
        JLT     ROOM
FLOOR   LDA     #5
        ADDR    A,S
        LDA     #180
        ADDR    A,B
        LDA     #1440
        COMPR   X,A
        JLT     ROOM
        STL     UNUSED
        LDA     DAY
        ADD     #1
        STA     DAY
        COMP    #1500
        JLT     NEWDAY
        CLEAR   X
        CLEAR   A
        LDB     #1440
MOST    COMP    EARNED,X
        JGT     LESS
        LDA     EARNED,X
LESS    ADDR    T,X
        COMPR   X,B
        JLT     MOST
        STA     BEST
        LDX     #TEXT0
        JSUB    PUTS
        LDA     UNUSED
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDA     REFUSE
        JSUB    PRINT
        LDX     #TEXT2
        JSUB    PUTS
        LDX     #TEXT3
        JSUB    PUTS
        LDA     BEST
        JSUB    PRINT
        LDX     #TEXT2
        JSUB    PUTS
HALT    J       HALT
.
. PRINT writes A (not negative) in decimal; PUTS writes the text at X, up to a zero byte.
PRINT   LDX     #7
PNEXT   RMO     A,S
        DIV     #10
        RMO     A,T
        MUL     =-10
        ADDR    S,A
        ADD     #48
        STCH    DIGITS,X
        RMO     T,A
        COMP    #0
        JEQ     PDONE
        LDA     #1
        SUBR    A,X
        RMO     T,A
        J       PNEXT
PDONE   LDA     #DIGITS
        ADDR    A,X
PUTS    CLEAR   A
PCHAR   LDCH    0,X
        COMP    #0
        JEQ     PBACK
PWAIT   TD      OUTDEV
        JEQ     PWAIT
        WD      OUTDEV
        TIXR    X
        J       PCHAR
PBACK   RSUB
OUTDEV  BYTE    X'01'
DIGITS  BYTE    X'000000000000000000'
        LTORG
TEXT0   BYTE    C"empty nights \0"
TEXT1   BYTE    C", refused \0"
TEXT2   BYTE    C"\n\0"
TEXT3   BYTE    C"best room earned \0"
.
SEED    WORD    77
DAY     WORD    0
CLEAN   WORD    0
UNUSED  WORD    0
REFUSE  WORD    0
BEST    WORD    0
STATE   RESW    480
NIGHTS  EQU     STATE+3
EARNED  EQU     STATE+6
        END     FIRST

. quadtree.pas, tuned (model-written).
. A row is 64 bytes. X = a cell's offset, T = that of the end of its row in the box.
. SPLIT takes the corner in X and the size in S; B is the stack pointer.
QUADTR  START   0
        BASE    FRAME
FIRST   CLEAR   X
        CLEAR   A
        STA     BOXES
        STA     BLACK
        STA     WHITE
        +LDT    #4096
        LDS     #3
BLANK   STA     INK,X
        ADDR    S,X
        COMPR   X,T
        JLT     BLANK
BOX     LDA     SEED
        MUL     #172
        STA     SEED
        +DIV    #30307
        MUL     =-30307
        ADD     SEED
        STA     SEED
        DIV     #44
        MUL     =-44
        ADD     SEED
        SHIFTL  A,6
        RMO     A,X
        LDA     SEED
        MUL     #172
        STA     SEED
        +DIV    #30307
        MUL     =-30307
        ADD     SEED
        STA     SEED
        DIV     #44
        MUL     =-44
        ADD     SEED
        ADDR    A,X
        LDA     SEED
        MUL     #172
        STA     SEED
        +DIV    #30307
        MUL     =-30307
        ADD     SEED
        STA     SEED
        DIV     #18
        MUL     =-18
        ADD     SEED
        ADD     #3
        SHIFTL  A,6
        ADDR    X,A
        RMO     A,B
        LDA     SEED
        MUL     #172
        STA     SEED
        +DIV    #30307
        MUL     =-30307
        ADD     SEED
        STA     SEED
        DIV     #18
        MUL     =-18
        ADD     SEED
        ADD     #3
        RMO     A,S
        LDL     #64
        SUBR    S,L
        LDA     #1
PROW    RMO     X,T
        ADDR    S,T
PAINT   STCH    INK,X
        TIXR    T
        JLT     PAINT
        ADDR    L,X
        COMPR   X,B
        JLT     PROW
        LDA     BOXES
        ADD     #1
        STA     BOXES
        COMP    #10
        JLT     BOX
        +LDB    #FRAME
        CLEAR   X
        LDS     #64
        JSUB    SPLIT
        LDA     BLACK
        COMP    MOST
        JLT     FEWER
        STA     MOST
FEWER   ADD     WHITE
        ADD     TOTAL
        STA     TOTAL
        LDA     COUNT
        ADD     #1
        STA     COUNT
        COMP    #90
        JLT     FIRST
        LDX     #TEXT0
        JSUB    PUTS
        LDA     TOTAL
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDX     #TEXT2
        JSUB    PUTS
        LDA     MOST
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
HALT    J       HALT
. The frame holds the corner, the return address and the half.
SPLIT   STX     FRAME
        RMO     S,A
        SHIFTL  A,6
        ADDR    X,A
        STA     STOP
        CLEAR   A
        LDCH    INK,X
        STA     COLOUR
ROW     RMO     X,T
        ADDR    S,T
CELL    LDCH    INK,X
        COMP    COLOUR
        JLT     MIXED
        JGT     MIXED
        TIXR    T
        JLT     CELL
        LDT     #63
        SUBR    S,X
        ADDR    T,X
        TIX     STOP
        JLT     ROW
        COMP    #0
        JEQ     PALE
        LDA     BLACK
        ADD     #1
        STA     BLACK
        RSUB
PALE    LDA     WHITE
        ADD     #1
        STA     WHITE
        RSUB
MIXED   STL     FRAME+3
        SHIFTR  S,1
        STS     FRAME+6
        LDX     FRAME
        LDA     #9
        ADDR    A,B
        JSUB    SPLIT
        LDA     #9
        SUBR    A,B
        LDS     FRAME+6
        LDX     FRAME
        ADDR    S,X
        ADDR    A,B
        JSUB    SPLIT
        LDA     #9
        SUBR    A,B
        LDS     FRAME+6
        RMO     S,X
        SHIFTL  X,6
        LDT     FRAME
        ADDR    T,X
        STX     FRAME
        ADDR    A,B
        JSUB    SPLIT
        LDA     #9
        SUBR    A,B
        LDS     FRAME+6
        LDX     FRAME
        ADDR    S,X
        LDL     FRAME+3
        J       SPLIT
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
TEXT0   BYTE    C"squares \0"
TEXT1   BYTE    C"\n\0"
TEXT2   BYTE    C"most black squares \0"
.
SEED    WORD    1974
BOXES   WORD    0
BLACK   WORD    0
WHITE   WORD    0
MOST    WORD    0
TOTAL   WORD    0
COUNT   WORD    0
STOP    WORD    0
COLOUR  WORD    0
INK     RESB    4098
. FRAME is out of PC-relative reach, so FRAME+n means n bytes past B.
        RESB    2100
FRAME   RESB    3000
        END     FIRST

. wordsearch.pas, tuned (model-written).
. Rows and columns count from 0. Scanning: X = the cell's offset, S = the first letter, T = 324.
. Following: S = r, T = c, L = 18, B points at the direction's row step; the letters are written out.
WORDSE  START   0
        BASE    FRAME
FIRST   CLEAR   S
        LDT     #324
FILL    LDA     SEED
        MUL     #75
        ADD     #74
        STA     SEED
        +DIV    #65537
        MUL     =-65537
        ADD     SEED
        STA     SEED
        DIV     #6
        MUL     =-6
        ADD     SEED
        RMO     A,X
        LDCH    ALPHA,X
        RMO     S,X
        STCH    GRID,X
        TIXR    T
        RMO     X,S
        JLT     FILL
        CLEAR   A
        STA     W
        LDL     #18
WORD1   LDX     W
        CLEAR   A
        STA     FOUND
        LDCH    LIST,X
        STA     CH1
        RMO     A,S
        LDCH    LIST+1,X
        STA     CH2
        LDCH    LIST+2,X
        STA     CH3
        LDCH    LIST+3,X
        STA     CH4
        CLEAR   X
SCAN    LDCH    GRID,X
        COMPR   A,S
        JEQ     BEGUN
        TIXR    T
        JLT     SCAN
        J       TALLY
BEGUN   STX     HERE
        RMO     X,A
        DIV     #18
        STA     ROW
        MUL     =-18
        ADDR    X,A
        STA     COL
        LDB     #STEPS
DIR     LDA     ROW
        ADD     FRAME
        COMP    #0
        JLT     NEXT
        COMPR   A,L
        JEQ     NEXT
        RMO     A,S
        LDA     COL
        ADD     FRAME+24
        COMP    #0
        JLT     NEXT
        COMPR   A,L
        JEQ     NEXT
        RMO     S,X
        MULR    L,X
        ADDR    A,X
        RMO     A,T
        LDCH    GRID,X
        COMP    CH2
        JEQ     THIRD
NEXT    LDA     #3
        ADDR    A,B
        LDA     #STEPS+24
        COMPR   B,A
        JLT     DIR
        LDX     HERE
        LDS     CH1
        LDT     #324
        CLEAR   A
        TIXR    T
        JLT     SCAN
TALLY   LDA     FOUND
        COMP    #0
        JEQ     ABSENT
        ADD     TOTAL
        STA     TOTAL
        J       NEXTW
ABSENT  LDA     MISSED
        ADD     #1
        STA     MISSED
NEXTW   LDA     #4
        ADD     W
        STA     W
        COMP    #48
        JLT     WORD1
        LDA     PUZZLE
        ADD     #1
        STA     PUZZLE
        COMP    #45
        JLT     FIRST
        LDX     #TEXT0
        JSUB    PUTS
        LDA     TOTAL
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDA     MISSED
        JSUB    PRINT
        LDX     #TEXT2
        JSUB    PUTS
HALT    J       HALT
THIRD   RMO     S,A
        ADD     FRAME
        COMP    #0
        JLT     NEXT
        COMPR   A,L
        JEQ     NEXT
        RMO     A,S
        RMO     T,A
        ADD     FRAME+24
        COMP    #0
        JLT     NEXT
        COMPR   A,L
        JEQ     NEXT
        RMO     S,X
        MULR    L,X
        ADDR    A,X
        RMO     A,T
        LDCH    GRID,X
        COMP    CH3
        JLT     NEXT
        JGT     NEXT
        RMO     S,A
        ADD     FRAME
        COMP    #0
        JLT     NEXT
        COMPR   A,L
        JEQ     NEXT
        RMO     A,X
        RMO     T,A
        ADD     FRAME+24
        COMP    #0
        JLT     NEXT
        COMPR   A,L
        JEQ     NEXT
        MULR    L,X
        ADDR    A,X
        LDCH    GRID,X
        COMP    CH4
        JLT     NEXT
        JGT     NEXT
        LDA     FOUND
        ADD     #1
        STA     FOUND
        J       NEXT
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
TEXT0   BYTE    C"found \0"
TEXT1   BYTE    C", missing \0"
TEXT2   BYTE    C"\n\0"
.
SEED    WORD    1968
ALPHA   BYTE    C'AELRST'
LIST    BYTE    C'STARTALEREALEASTSALTTREE'
        BYTE    C'LASTSEALRATETELLAREALESS'
STEPS   WORD    -1,-1,-1,0,0,1,1,1
        WORD    -1,0,1,-1,1,-1,0,1
W       WORD    0
FOUND   WORD    0
CH1     WORD    0
CH2     WORD    0
CH3     WORD    0
CH4     WORD    0
HERE    WORD    0
ROW     WORD    0
COL     WORD    0
TOTAL   WORD    0
MISSED  WORD    0
PUZZLE  WORD    0
GRID    RESB    324
. FRAME is out of PC-relative reach, so FRAME+n means n bytes past B.
        RESB    2100
FRAME   RESB    3000
        END     FIRST

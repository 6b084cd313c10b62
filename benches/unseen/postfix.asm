. postfix.pas, tuned (model-written).
. X = the place in the formula. Composing: S = depth, T = operands, L = 1.
. Evaluating: B points just under the top of the stack, T = 3, S = the length, L = x.
POSTFI  START   0
        BASE    FRAME
FIRST   LDA     SEED
        MUL     #170
        STA     SEED
        +DIV    #30323
        MUL     =-30323
        ADD     SEED
        STA     SEED
        AND     #15
        ADD     #8
        RMO     A,T
        CLEAR   S
        CLEAR   X
        LDL     #1
CHOOSE  COMPR   S,L
        JGT     TOSS
VALUE   LDA     SEED
        MUL     #170
        STA     SEED
        +DIV    #30323
        MUL     =-30323
        ADD     SEED
        STA     SEED
        DIV     #3
        MUL     =-3
        ADD     SEED
        COMP    #0
        JEQ     ISX
        LDA     SEED
        MUL     #170
        STA     SEED
        +DIV    #30323
        MUL     =-30323
        ADD     SEED
        STA     SEED
        DIV     #10
        MUL     =-10
        ADD     SEED
        ADD     #48
        J       PUTVAL
ISX     LDA     #120
PUTVAL  STCH    FORM,X
        ADDR    L,X
        SUBR    L,T
        ADDR    L,S
        COMPR   T,L
        JLT     ENDING
        J       CHOOSE
TOSS    LDA     SEED
        MUL     #170
        STA     SEED
        +DIV    #30323
        MUL     =-30323
        ADD     SEED
        STA     SEED
        AND     #1
        COMP    #0
        JEQ     VALUE
OPER    LDA     SEED
        MUL     #170
        STA     SEED
        +DIV    #30323
        MUL     =-30323
        ADD     SEED
        STA     SEED
        DIV     #3
        MUL     =-3
        ADD     SEED
        RMO     X,B
        RMO     A,X
        LDCH    OPS,X
        RMO     B,X
        STCH    FORM,X
        ADDR    L,X
        SUBR    L,S
        COMPR   T,L
        JLT     ENDING
        J       CHOOSE
ENDING  COMPR   S,L
        JGT     OPER
        RMO     X,S
        LDT     #3
        CLEAR   L
EVAL    +LDB    #FRAME
        CLEAR   X
TOKEN   CLEAR   A
CHAR    LDCH    FORM,X
        COMP    #45
        JLT     ARITH
        JEQ     MINUS
        COMP    #120
        JEQ     PUSHX
        SUB     #48
        ADDR    T,B
        STA     FRAME+3
        TIXR    S
        JLT     CHAR
        J       RESULT
PUSHX   ADDR    T,B
        STL     FRAME+3
        TIXR    S
        JLT     CHAR
        J       RESULT
MINUS   LDA     FRAME
        SUB     FRAME+3
        COMP    #0
        JGT     KEEP
        MUL     =-1
KEEP    STA     FRAME
        SUBR    T,B
        TIXR    S
        JLT     TOKEN
        J       RESULT
TIMES   MUL     FRAME+3
        STA     FRAME
        DIV     #997
        MUL     =-997
        ADD     FRAME
        STA     FRAME
        SUBR    T,B
        TIXR    S
        JLT     TOKEN
        J       RESULT
ARITH   COMP    #42
        LDA     FRAME
        JEQ     TIMES
        ADD     FRAME+3
        STA     FRAME
        DIV     #997
        MUL     =-997
        ADD     FRAME
        STA     FRAME
        SUBR    T,B
        TIXR    S
        JLT     TOKEN
RESULT  LDA     FRAME+3
        COMP    #0
        JGT     FOLD
        LDA     ZEROS
        ADD     #1
        STA     ZEROS
FOLD    LDA     CHECK
        MUL     #13
        ADD     FRAME+3
        STA     TMP
        +DIV    #10007
        MUL     =-10007
        ADD     TMP
        STA     CHECK
        RMO     L,X
        TIX     #40
        RMO     X,L
        JLT     EVAL
        LDA     COUNT
        ADD     #1
        STA     COUNT
        COMP    #500
        JLT     FIRST
        LDX     #TEXT0
        JSUB    PUTS
        LDA     ZEROS
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDA     CHECK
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
TEXT0   BYTE    C"zeros \0"
TEXT1   BYTE    C", check \0"
TEXT2   BYTE    C"\n\0"
.
TMP     WORD    0
SEED    WORD    31
OPS     BYTE    C'+-*'
COUNT   WORD    0
ZEROS   WORD    0
CHECK   WORD    0
FORM    RESB    255
. FRAME is out of PC-relative reach, so FRAME+n means n bytes past B.
        RESB    2100
FRAME   RESB    3000
        END     FIRST

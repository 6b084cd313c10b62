. The greatest common divisor, in plain SIC, with the answer left in memory.
. Try `run gcd.asm --set M=91 --set N=65 --print M`, and `show trace`.
GCD      START   1000
TEST     LDA     M
         COMP    N
         JEQ     DONE
         JLT     LESS
         SUB     N
         STA     M
         J       TEST
LESS     LDA     N
         SUB     M
         STA     N
         J       TEST
DONE     RSUB
M        WORD    12
N        WORD    18
         END     TEST

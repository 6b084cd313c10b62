. Gives in A the number that `randomize` starts from. The linker fills the last word.
XSEED    START   0
         LDA     SEED
         RSUB
SEED     RESW    1
         END

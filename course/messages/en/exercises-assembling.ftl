# The exercises of chapters 1 to 4.

about-exercise-decode = The flags, target address and operand of some instructions, from their bytes
about-exercise-registers = The registers after each of a few instructions
about-exercise-float = Numbers into the 48-bit floating-point format, and back
about-exercise-locations = The location of each line, as pass 1 finds it
about-exercise-encode = The object code of each instruction
about-exercise-object = The object program of a small program
about-exercise-expressions = Whether expressions are relative, absolute or illegal, and their values
about-exercise-literals = LITTAB, with the address of each literal in its pool
about-exercise-blocks = The address and length of each program block
about-exercise-sections = The object program of a control section, with external symbols
about-exercise-load-map = ESTAB, from the records of several control sections
about-exercise-relocation = What each Modification record does to memory
about-exercise-macro = The statements that two macro calls generate

sections-wording = This control section of a SIC/XE program is assembled by itself. Write its object program, with its Define, Refer and Modification records, a record to a line. You may put `^` or a blank between the fields.
blocks-wording = Give the table of program blocks that the assembler makes for this SIC/XE program at the end of pass 1: the address and the length of each block, in hexadecimal.
ascii-wording = In ASCII the letters A to Z are 41 to 5A.
literals-wording = Give LITTAB for this SIC/XE program as it is after pass 1: each literal once, with its value in hexadecimal, its length in bytes and its address. A pool has its literals in the order of their first use.
expressions-wording = The lines below the table are added to this relocatable program. Say whether each expression is relative, absolute or illegal, and give the value of each legal one in hexadecimal.
register-numbers-wording = The registers A, X, L, B, S and T have the numbers 0 to 5.
relocatable-wording = The program is relocatable, so write the Modification records that it needs.
object-wording = Assemble this { $machine } program, and write its object program, a record to a line. You may put `^` or a blank between the fields.
encode-wording = Give the object code of each instruction in this SIC/XE program, in hexadecimal.
locations-wording = Do pass 1 for this { $machine } program: give the location of each line that takes bytes, in hexadecimal.
located-title = The program
opcodes-wording = The opcodes are { $opcodes }.
relocation-wording = A linking loader loads this object program with PROGADDR = { $address }. For each Modification record in turn, give the address in memory of the field that it modifies, and what that field alone holds before (old) and after (new), in hexadecimal.
load-map-wording = A linking loader loads these control sections in order, with PROGADDR = { $address }. Give ESTAB after pass 1: the address and the length of each section, and the address of each symbol, in hexadecimal.
float-wording = A floating-point number of SIC/XE has a sign bit s, an exponent e of 11 bits and a fraction f of 36 bits. Its size is 0.f times 2 to the power e - 1024, and the first bit of f is 1. Convert each number, and write 48 bits as twelve hexadecimal digits.
registers-code-wording = Write the condition code CC as <, = or >. It starts as =.
registers-wording = This SIC/XE program starts with 0 in A, X, B, S and T. For each instruction before RSUB, give the new contents of the register that it changes, as a 24-bit word in hexadecimal. Leave the other cells empty.
decode-memory-title = Some words of memory
decode-wording = Each line below is an LDA instruction of SIC/XE. For each, give the six bits n i x b p e, the target address, and the value that is loaded into A. B holds { $b }, X holds { $x }, and PC, which has moved on to the next instruction, holds { $pc }. All is in hexadecimal.
macro-labels-wording = In the first expansion `$` becomes `$AA`, and in the second `$AB`.
macro-wording = Write the statements that the macro processor generates for the two calls, in order, with their labels.

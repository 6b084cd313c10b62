//! Programs that do one thing for long enough to be compiled for it, and then do another.

use sicpas_simulator::{Engine, Fault, Stop};

use crate::Loaded;

/// Runs `body` many times with X at 0, and then some more with X at the address of `LATER` less that of `TABLE`. The
/// default engine must end as `step` does.
fn changing(body: &str, data: &str) -> (Stop, Loaded) {
    let program = format!(
        " +LDT #250000| JSUB LOOP| +LDX MOVE| +LDT #5000| JSUB LOOP|HALT J HALT|MOVE WORD LATER-TABLE\
         |LOOP RMO L,B|TURN {body}| LDS #1| SUBR S,T| COMPR T,S| JGT TURN| RMO B,L| RSUB|{data}"
    );
    let [(expected, stepped), (stop, loaded)] = [Engine::Step, Engine::default()].map(|engine| {
        let mut loaded = Loaded::of(&program);
        (loaded.run(engine), loaded)
    });
    let state = |Loaded { machine, .. }: &Loaded| (machine.steps(), machine.registers());
    assert_eq!((stop, state(&loaded)), (expected, state(&stepped)));
    assert!(loaded.machine.memory() == stepped.machine.memory(), "the memories differ");
    (stop, loaded)
}

fn word(loaded: &Loaded, label: &str) -> i32 {
    loaded.machine.word(loaded.address(label)).unwrap()
}

#[test]
fn a_load_comes_to_a_variable() {
    let (_, loaded) =
        changing("LDA LATER| ADD #1| STA LATER| LDA TABLE,X| STA SEEN", "SEEN WORD 0|LATER WORD 0|TABLE RESW 9");
    assert_eq!(word(&loaded, "SEEN"), 249_999 + 4_999);
}

#[test]
fn a_store_comes_to_part_of_a_variable() {
    let (_, loaded) =
        changing("LDA SUM| ADD #1| STA SUM| CLEAR A| STCH TABLE,X", "SUM RESB 2|LATER RESB 1|TABLE RESW 9");
    assert_eq!(word(&loaded, "SUM"), 249_999 & !0xFF);
}

#[test]
fn a_store_comes_to_its_own_loop() {
    let (_, loaded) =
        changing("LDA NEW| STA TABLE,X|LATER LDA #1| STA SEEN", "NEW BYTE X'010002'|SEEN WORD 0|TABLE RESW 9");
    assert_eq!(word(&loaded, "SEEN"), 2);
}

/// The routine is first run when native code already takes its bytes for data, and is changed at every turn.
#[test]
fn a_store_comes_to_code_that_had_not_run() {
    let body = "RMO T,A| AND #255| OR LOAD| STA TABLE,X| RMO X,A| COMP #0| JEQ OVER| JSUB LATER| ADD SUM| STA SUM|OVER CLEAR A";
    let (_, loaded) = changing(body, "LOAD BYTE X'010000'|SUM WORD 0|TABLE RESW 9|LATER LDA #0| RSUB");
    assert_eq!(word(&loaded, "SUM"), (2..=5000).map(|turn| turn & 255).sum());
}

#[test]
fn the_second_of_two_loads_leaves_memory() {
    let (_, loaded) = changing("LDA TABLE,X| STA SEEN| ADD TABLE+1,X", "SEEN WORD 1|TABLE WORD 7|LATER RESW 9");
    let last = 0xF_FFFD - loaded.address("TABLE");
    let data = format!("SEEN WORD 1|TABLE WORD 7|LATER EQU TABLE+{last}");
    let (stop, loaded) = changing("LDA TABLE,X| STA SEEN| ADD TABLE+1,X", &data);
    assert_eq!((stop, word(&loaded, "SEEN")), (Stop::Fault(Fault::AddressOutOfRange(0xF_FFFE)), 0));
}

#[test]
fn a_stack_pointer_comes_to_point_at_itself() {
    let body = "RMO X,A| ADD #TABLE| STA LATER| LDS @LATER| STT @LATER| LDS @LATER| STS SEEN| LDA LATER| LDA @LATER";
    let (_, loaded) = changing(body, "SEEN WORD 0|LATER WORD 0|TABLE RESW 9");
    assert_eq!(word(&loaded, "LATER"), 2);
}

#[test]
fn a_subroutine_comes_to_return_elsewhere() {
    let data = "SKIP ADDR X,L| RSUB|COUNT WORD 0|TABLE RESW 1|LATER RESW 1";
    let (_, loaded) = changing("LDA COUNT| JSUB SKIP| ADD #1| JSUB KEEP", &format!("KEEP STA COUNT| RSUB|{data}"));
    assert_eq!(word(&loaded, "COUNT"), 249_999);
}

#[test]
fn a_product_wraps_and_the_last_word_of_memory_is_used() {
    let (stop, loaded) = changing("+LDA 1048573| MUL #75| ADD #74| +STA 1048573", "TABLE RESW 1|LATER RESW 1");
    let product = (0..249_999 + 4_999).fold(0, |seed: i32, _| (seed * 75 + 74) << 8 >> 8);
    assert_eq!((stop, loaded.machine.word(1_048_573)), (Stop::Halted { status: 0 }, Some(product)));
}

#[test]
fn a_loop_comes_to_run_up_to_a_variable_and_into_it() {
    let body = "STX FROM| LDA #1|FILL STCH TABLE,X| TIX #0| RMO X,A| SUB FROM| COMP #30| JLT FILL| LDX FROM\
                | LDA COUNT| ADD #1| STA COUNT";
    let (_, loaded) = changing(body, "FROM WORD 0|TABLE RESB 1|LATER RESB 29|COUNT WORD 0");
    assert_eq!(word(&loaded, "COUNT"), 29 << 16 | (249_999 + 4_999) & 0xFFFF);
}

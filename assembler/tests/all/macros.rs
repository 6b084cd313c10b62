use pretty_assertions::assert_eq;
use sicpas_assembler::{Role, assemble};
use sicpas_base::Source;

use crate::{code, described};

/// The statements that are assembled in the end, with `|` between them.
fn expanded(source: &str) -> String {
    let assembly = assemble(&Source::new("t", source), None).unwrap_or_else(|errors| panic!("{}", described(&errors)));
    let statements = assembly.lines.iter().filter(|line| line.model_line().is_some());
    let statements = statements.filter(|line| !matches!(line.role, Role::Definition | Role::Call | Role::Literal));
    let text = |line| {
        let parts = assembly.parts(line);
        [parts.label, parts.operation, parts.operand].map(String::from_utf8_lossy).join(" ").trim().to_owned()
    };
    statements.map(text).collect::<Vec<_>>().join("|")
}

#[test]
fn if_chooses_and_variables_start_at_zero_in_each_call() {
    let source = "\
READ   MACRO &EOR,&MOST
       IF    (&EOR NE '')   was one given?
&CHECK SET   1
       ENDIF
       IF    (&CHECK EQ 1)
       COMP  =X'&EOR'
       ENDIF
       IF    (&MOST EQ '')
       +LDT  #4096
       ELSE
       LDT   #&MOST
       ENDIF
       MEND
       READ  04,80
       READ";
    assert_eq!(expanded(source), "COMP =X'04'|LDT #80|+LDT #4096");
}

#[test]
fn while_goes_through_a_list() {
    let source = "\
EACH   MACRO &LIST
&COUNT SET   %NITEMS(&LIST)
&I     SET   1
       WHILE (&I LE &COUNT)
       BYTE  X'&LIST[&I]'
&I     SET   &I+1
       ENDW
       MEND
       EACH  (00, 03,04)
       EACH  FF
       EACH";
    assert_eq!(code(source), "00 03 04 FF");
}

#[test]
fn conditions_combine_and_their_arguments_are_only_values() {
    let holds = |condition: &str| {
        code(&format!("M MACRO &A,&B\n IF {condition}\n BYTE 1\n ELSE\n BYTE 0\n ENDIF\n MEND\n M EQ,7")) == "01"
    };
    for condition in ["(&A EQ EQ)", "('&A' EQ 'eq')", "(&B*2 GT 13 AND NOT (&B LT 7))", "(&B EQ 1) OR (&B - 7 EQ 0)"] {
        assert!(holds(condition), "{condition}");
    }
    for condition in ["(&A EQ '')", "&B NE 07", "(&B GE 7 AND &A NE EQ)", "(&B-7)"] {
        assert!(!holds(condition), "{condition}");
    }
}

#[test]
fn a_macro_may_call_itself() {
    let source = "DOWN MACRO &N\n IF (&N GT 0)\n BYTE &N\n DOWN &N-1\n ENDIF\n MEND\n DOWN 3";
    assert_eq!(code(source), "03 02 01");
}

#[test]
fn a_macro_may_define_another() {
    let source = "\
MAKE  MACRO &NAME,&OP
&NAME MACRO &TO
      IF    (&TO NE '')
$GO   &OP   &TO
      ENDIF
      MEND
      MEND
      MAKE  HOP,J
      HOP   0
      HOP   3
      HOP";
    assert_eq!(expanded(source), "$ABGO J 0|$ACGO J 3");
}

#[test]
fn the_label_of_a_call_names_the_first_statement() {
    let definitions = "DEF MACRO &V\n EQU &V\n MEND\nOWN MACRO\n$L J $L\n MEND\nNONE MACRO\n MEND\n";
    assert_eq!(expanded(&format!("{definitions}TEN DEF 10\nA OWN\nB NONE")), "TEN EQU 10|A EQU *|$ABL J $ABL|B EQU *");
}

#[test]
fn dollars_and_ampersands_in_text_stay() {
    assert_eq!(expanded("M MACRO &A\n BYTE C'R&D $X &A'\n MEND\n M 5"), "BYTE C'R&D $X 5'");
}

#[test]
fn labels_stay_unique_past_the_last_pair_of_letters() {
    let source = format!("M MACRO\n$L J $L\n MEND\n{}", " M\n".repeat(1300));
    assert!(expanded(&source).ends_with("$_1299_L J $_1299_L"));
}

#[test]
fn expansion_that_never_ends_is_stopped() {
    let endless = [
        ("M MACRO\n M\n M\n MEND\n M", "nested more than 1000"),
        ("M MACRO\n WHILE (1)\n ENDW\n MEND\n M", "1000000 lines"),
        ("M MACRO &A\n M &A&A&A&A\n\n MEND\n M TEXT", "64 MiB"),
    ];
    for (source, limit) in endless {
        let errors = assemble(&Source::new("t", source), None).unwrap_err();
        assert!(
            matches!(&errors[..], [error] if error.excerpt.as_ref().unwrap().line == 5 && error.message.to_string().contains(limit)),
            "{errors:?}"
        );
    }
}

#[test]
fn a_saved_expansion_assembles_to_the_same_program() {
    for (path, source) in [crate::programs::sources("object"), crate::programs::sources("typed")].concat() {
        let source = String::from_utf8_lossy(&source);
        let saved = sicpas_assembler::expand(&sicpas_base::Source::new("t", &*source), Default::default())
            .0
            .unwrap()
            .to_source();
        assert_eq!(crate::sections(&saved), crate::sections(&source), "{path:?}");
        assert!(!saved.contains("MEND"), "{saved}");
    }
}

//! Knowing a column by its heading, in the words of our tables, of the book or of a class that is taught in Chinese.

use std::cell::OnceCell;
use std::ops::Range;

use sicpas_base::Locale;

use super::english::{Glossary, has_chinese};
use super::layout::Record;
use super::tidy;
use crate::table::{Table, label};

/// The other names of a column, by its key. Neither letter case nor blanks matter.
const SYNONYMS: &[(&str, &[&str])] = &[
    ("action", &["move", "動作", "动作"]),
    ("address", &["addr", "location", "loc", "starting address", "位址", "地址", "起始位址", "起始地址"]),
    ("block", &["block name", "block number", "區塊", "块", "區塊名稱", "块名"]),
    ("bytes", &["size", "length", "size in bytes", "大小", "長度", "长度"]),
    ("code", &["hex", "object code", "machine instruction", "token type", "token code", "代碼", "代码"]),
    ("field", &["name", "名稱", "名称"]),
    ("first", &["first set"]),
    ("flags", &["nixbpe"]),
    ("follow", &["follow set"]),
    ("input", &["remaining input", "輸入", "输入", "输入串", "剩余输入串"]),
    ("label", &["symbol", "標記", "標籤", "标号"]),
    ("length", &["len", "size", "長度", "长度"]),
    ("line", &["line no", "line number", "行", "行號", "行号"]),
    ("literal", &["literal name", "name", "常值", "字面量", "字面值"]),
    ("location", &["loc", "locctr", "lc", "address", "addr", "位置", "位址", "地址"]),
    ("name", &["symbol", "label", "symbol name", "名稱", "名称", "符號", "符号"]),
    ("new", &["after", "修改後", "修改后"]),
    ("nonterminal", &["symbol", "非終端符號", "非终结符"]),
    ("number", &["no", "#", "block number", "編號", "编号", "序号", "區塊編號", "块号"]),
    ("object code", &["object", "obj", "obj code", "code", "machine code", "目的碼", "目标代码", "機器碼", "机器码"]),
    ("offset", &["displacement", "位移", "偏移", "偏移量"]),
    ("old", &["before", "修改前"]),
    ("op", &["operation", "operator", "運算", "运算", "運算子", "运算符"]),
    ("op1", &["arg1", "operand1", "運算元1", "操作数1"]),
    ("op2", &["arg2", "operand2", "運算元2", "操作数2"]),
    ("operand", &["operands", "運算元", "操作数"]),
    ("operation", &["op", "opcode", "mnemonic", "instruction", "指令", "助記碼", "助记符"]),
    ("register", &["reg", "暫存器", "寄存器"]),
    ("relation", &["優先關係", "优先关系"]),
    ("result", &["res", "結果", "结果"]),
    ("section", &["control section", "csect", "控制段"]),
    ("specifier", &["token specifier"]),
    ("stack", &["堆疊", "栈", "符号栈", "分析栈"]),
    ("state", &["狀態", "状态"]),
    ("step", &["步驟", "步骤"]),
    ("symbol", &["symbol name", "name", "符號", "符号"]),
    ("target", &["target address", "ta", "目標位址", "目标地址"]),
    ("target address", &["target", "ta", "目標位址", "目标地址"]),
    ("token", &["lexeme"]),
    ("type", &["kind", "類型", "类型", "型態", "型別"]),
    ("value", &["address", "contents", "operand value", "value loaded", "value loaded into a", "值"]),
];

/// The most words in a heading.
pub(super) const LONGEST: usize = 4;

/// The names of a table's columns.
pub(super) struct Names {
    /// A name and its column, with the surest names first.
    exact: Vec<(String, usize)>,
    loose: Vec<(String, usize)>,
    /// How many of the loose names are the columns' own.
    own: usize,
}

/// A row that was taken for headings.
pub(super) struct Headings {
    /// For each of its cells, the column of the key that it names.
    pub(super) columns: Vec<Option<usize>>,
    /// The first that names none.
    pub(super) unknown: Option<String>,
    /// In aligned text, where each stands.
    pub(super) places: Vec<Range<usize>>,
}

impl Headings {
    pub(super) fn known(&self) -> usize {
        self.columns.iter().flatten().count()
    }
}

fn loosely(name: &str) -> String {
    let name = name.to_lowercase().replace("(hex)", "");
    let is_word = name.contains(char::is_alphanumeric);
    name.chars().filter(|&it| !(it.is_whitespace() || is_word && "._-:<>".contains(it))).collect()
}

impl Names {
    pub(super) fn of(table: &Table) -> Self {
        let mut exact: Vec<(String, usize)> = table.keys().map(tidy).zip(0..).collect();
        for locale in Locale::ALL {
            exact.extend(locale.during(|| table.labels()).iter().map(|label| tidy(label)).zip(0..));
        }
        let mut loose: Vec<_> = exact.iter().map(|(name, column)| (loosely(name), *column)).collect();
        let own = loose.len();
        for (column, key) in table.keys().enumerate() {
            let synonyms = SYNONYMS.iter().filter(|(known, _)| *known == key).flat_map(|(_, synonyms)| *synonyms);
            loose.extend(synonyms.map(|synonym| (loosely(synonym), column)));
        }
        Self { exact, loose, own }
    }

    fn knows(&self, name: &str) -> bool {
        let name = loosely(name);
        self.loose.iter().any(|(known, _)| *known == name)
    }

    /// Reads a row as headings.
    pub(super) fn read(&self, record: &Record) -> Headings {
        let (cells, places) =
            if record.places.is_empty() { (record.cells.clone(), Vec::new()) } else { self.group(record) };
        let loose_cells: Vec<String> = cells.iter().map(|cell| loosely(cell)).collect();
        let (own, synonyms) = self.loose.split_at(self.own);
        let mut columns = vec![None; cells.len()];
        // A terminal `a` and a nonterminal `A` are two columns, so a name as it is spelt comes before any other.
        for (names, cells) in [(&self.exact[..], &cells), (own, &loose_cells), (synonyms, &loose_cells)] {
            for (place, cell) in cells.iter().enumerate() {
                if columns[place].is_none() {
                    let is_named =
                        |(name, column): &&(String, usize)| name == cell && !columns.contains(&Some(*column));
                    columns[place] = names.iter().find(is_named).map(|&(_, column)| column);
                }
            }
        }
        let unknown = (0..cells.len()).find(|&place| columns[place].is_none() && !cells[place].is_empty());
        Headings { columns, unknown: unknown.map(|place| cells[place].clone()), places }
    }

    /// Joins the words of aligned text that make one heading, such as `object code`.
    fn group(&self, record: &Record) -> (Vec<String>, Vec<Range<usize>>) {
        let (words, at) = (&record.cells, &record.places);
        let (mut cells, mut places): (Vec<String>, Vec<Range<usize>>) = (Vec::new(), Vec::new());
        // Where wide gaps part the headings, a single blank does so only between two that are known.
        let phrases = record.in_phrases();
        let is_several = |phrase: &String| !self.knows(phrase) && phrase.split(' ').all(|word| self.knows(word));
        if phrases.cells.len() > 1
            && !phrases.cells.iter().any(is_several)
            && phrases.cells.iter().filter(|phrase| self.knows(phrase)).count() * 2 > phrases.cells.len()
        {
            return (phrases.cells, phrases.places);
        }
        let mut first = 0;
        while first < words.len() {
            let is_heading = |&last: &usize| {
                (first..last).all(|word| at[word].end + 1 == at[word + 1].start)
                    && self.knows(&words[first..=last].concat())
            };
            let last = (first..words.len().min(first + LONGEST)).rev().find(is_heading).unwrap_or(first);
            cells.push(words[first..=last].join(" "));
            places.push(at[first].start..at[last].end);
            first = last + 1;
        }
        (cells, places)
    }
}

/// The headings of our columns, in whatever table. Their translations are looked up only if Chinese turns up.
#[derive(Default)]
pub(super) struct Ours(OnceCell<Glossary>);

impl Ours {
    /// The English of a Chinese heading.
    pub(super) fn english(&self, text: &str) -> Option<&str> {
        if has_chinese(text) { self.0.get_or_init(Glossary::of_headings).english(text) } else { None }
    }

    pub(super) fn has(&self, text: &str) -> bool {
        self.english(text).is_some() || label(text).is_some()
    }
}

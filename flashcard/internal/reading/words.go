package reading

import (
	"strings"

	"guessgames.example/guessgames/internal/fold"
)

// A wordSet is a set of folded words.
type wordSet map[string]bool

func words(list string) wordSet {
	set := wordSet{}
	for w := range strings.FieldsSeq(list) {
		set[fold.String(w)] = true
	}
	return set
}

// has reports whether the set has w, in any case.
func (s wordSet) has(w string) bool { return s[fold.String(w)] }

var englishArticles = words("a an the")

// genders has the articles of German, the Romance languages, Dutch, the
// Scandinavian languages and Greek, each with the genders that it may show.
var genders = map[string]string{
	"der": "m", "die": "f", "das": "n", "ein": "mn", "eine": "f",
	"le": "m", "la": "f", "les": "mf", "l'": "mf", "un": "m", "une": "f", "un'": "f",
	"el": "m", "los": "m", "las": "f", "una": "f", "il": "m", "lo": "m", "gli": "m", "uno": "m",
	"o": "m", "os": "m", "um": "m", "uma": "f",
	"de": "mf", "het": "n", "een": "mfn", "en": "mf", "ei": "f", "ett": "n",
	"ο": "m", "η": "f", "το": "n", "οι": "mf", "τα": "n",
}

// genderNotes has the ways in which a note gives a gender.
var genderNotes = map[string]string{
	"m": "m", "masc": "m", "masculine": "m", "nm": "m",
	"f": "f", "fem": "f", "feminine": "f", "nf": "f",
	"nt": "n", "neut": "n", "neuter": "n", // a bare n is as often a noun
}

// variants has the key of each English word that has a more usual spelling.
var variants = map[string]string{
	"can't": "cannot", "won't": "willnot", "shan't": "shallnot", "let's": "letus",
	"sth": "something", "sb": "someone", "somebody": "someone", "sb's": "someone's", "somebody's": "someone's",
}

// units has the symbol for each English name of a unit that follows a number.
var units = map[string]string{
	"second": "s", "seconds": "s", "sec": "s", "minute": "min", "minutes": "min", "mins": "min",
	"hour": "h", "hours": "h", "hr": "h", "hrs": "h", "degree": "°", "degrees": "°", "percent": "%",
	"foot": "ft", "feet": "ft", "knot": "kt", "knots": "kt", "kts": "kt", "lbs": "lb",
	"meters": "m", "metres": "m", "kilometers": "km", "kilometres": "km", "grams": "g", "kilograms": "kg",
}

// complements are the grammar that a dictionary adds after a plus sign.
var complements = words(`
	inf infinitive infinitif infinitiv subj subjunctive subjonctif gerund noun adj adjective
	dat dative dativ acc accusative akk akkusativ gen genitive genitiv`)

// wordClasses are the labels that a dictionary puts before a sense.
var wordClasses = words("n v vt vi adj adv prep pron conj")

// wordClassNames are the same labels in full.
var wordClassNames = words("noun verb adjective adverb preposition pronoun conjunction")

// linkingWords make a sentence of a question's words and its answer.
var linkingWords = words("a an the it is are was were has have had will should must be called")

// otherPerson has the two ways in which a dictionary speaks of a verb's subject.
var otherPerson = map[string]string{"one's": "your", "your": "one's", "oneself": "yourself", "yourself": "oneself"}

// placeholders stand for the object of a verb.
var placeholders = words("something sth someone somebody sb")

// englishWords are common in English and rare in other languages.
var englishWords = words("to the of that with and it is i you have from")

// contractions has the English word for what follows an apostrophe.
var contractions = map[string]string{"m": "am", "re": "are", "ve": "have", "ll": "will", "d": "would"}

// contractsIs has the words after which 's is a verb, and not a possessive.
var contractsIs = words("he she it that there here what where when who how why")

// boundWords are the pronouns, articles, prepositions and the like that need the
// rest of their phrase: "off" alone is no answer for "to turn on/off".
var boundWords = words(`
	a an the i you he she it we they me him her us them my your his its our their one's this that these those
	himself herself oneself yourself sb sth someone somebody something is are was were not and or
	about across after against along around at away back before by down for from in into of off on onto out over
	through to under up upon with without morning afternoon evening night
	der die das den dem ein eine ich du er sie es wir ihr sein mein dein auf aus bei mit nach von vor zu für um
	le la les un une je tu il elle nous vous ils elles mon ma ton ta son sa à de en sur dans par pour avec au aux
	el los las una yo tú él ella usted ustedes ellos ellas nosotros nosotras por para con del al
	lo gli uno io lui lei noi voi loro di da su per o os as um uma ele ela você em com
	het een hij zij ze han hon hun ett ona ono oni one
	я ты он она оно мы вы они его её в на с к у из от по за ο η το αυτός αυτή αυτό`)

// lightVerbs say little without their object: "make" in "to make/take a photo".
var lightVerbs = words("be do get give go have make put take")

// quantities are units and measures. A slash between two of them divides.
var quantities = words(`
	km cm mm nm mi ft kg mg μg lb lbs ml dl mol mmol sec min hr kj kcal cal rad rev gal kb mb gb kbit mbit
	dx dy dz dt du dv dr dq dp км кг моль
	mile miles meter meters metre metres kilometer kilometers kilometre kilometres feet gram grams moles
	liter liters litre litres joules beats bits second minute hour
	mass volume distance displacement time speed velocity acceleration force area work energy power charge
	voltage current resistance rise run opposite adjacent hypotenuse stress strain circumference diameter
	price earnings profit revenue debt equity assets liabilities sin cos`)

// rateUnits are what a rate or a price is given for.
var rateUnits = words("second sec minute min hour hr day week month year kg km mile mole mol liter litre")

// addressWords end a sentence after a comma: "thank you, sir".
var addressWords = words("please sir madam monsieur madame bitte señor señora signore signora пожалуйста")

// functions take an argument, which is no note.
var functions = words("sin cos tan cot sec csc log ln exp lim det abs max min sum sqrt len str int chr ord print range if while return")

// endings are the inflections that a card adds to a word: "friend(s)", "amigo/a".
var endings = words("s es e n en r er in innen a as o os ne le se te ve ère euse trice rice ess ly ed ing al")

// replacedEndings has what an ending may take the place of: "heureux/-euse".
var replacedEndings = map[string][]string{
	"a": {"o"}, "as": {"os"}, "se": {"x"}, "ve": {"f"}, "ère": {"er"}, "euse": {"eur", "eux"}, "rice": {"eur"}, "trice": {"teur"},
}

// suffixes may be optional in brackets, but never follow a slash: "relation(ship)".
var suffixes = words("ship ment ness ful ion ation ity ous hood")

// conjunctions join the last item of a list.
var conjunctions = words("and & und et y e и και oraz och")

// disjunctions join the alternatives that someone types.
var disjunctions = words("or oder ou или")

// clauseWords start the second half of a sentence, and no sense of a word.
var clauseWords = words("and but or which who whose because then und aber dass weil et mais pero porque и но что")

// sentenceWords show that a comma is part of something said: "yes, please".
var sentenceWords = words(`
	yes no please thanks thank sorry hello hi good excuse i i'm you we it it's
	ja nein bitte danke hallo ich oui non merci bonjour je sí sì gracias hola grazie sim não да нет я tak nie ναι όχι`)

// askingWords start a prompt that is a question, even without a question mark.
var askingWords = words(`
	what which who why how where when name list give state define describe explain
	was welche nenne quel quels quelle quelles citez qué cuáles quali какие назовите`)

// listWords in a prompt of several words say that its answer is a list.
var listWords = words("two three four five six seven eight nine ten 2 3 4 5 6 7 8 9 types kinds parts steps stages components ingredients")

// orderWords in a prompt say that the order of its list is part of the answer.
var orderWords = words("order sequence sorted sort rank respectively reihenfolge ordre orden ordine порядке порядку")

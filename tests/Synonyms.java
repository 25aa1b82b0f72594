import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import org.apache.lucene.analysis.core.KeywordAnalyzer;
import org.apache.lucene.analysis.synonym.SolrSynonymParser;
import org.apache.lucene.analysis.synonym.SynonymGraphFilter;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/** Loads a Solr synonyms file, and prints what each further argument expands to. */
public class Synonyms {
    public static void main(String[] args) throws Exception {
        var parser = new SolrSynonymParser(true, true, new KeywordAnalyzer());
        parser.parse(Files.newBufferedReader(Path.of(args[0])));
        var rules = parser.build();
        for (int at = 1; at < args.length; at++) {
            var word = new KeywordAnalyzer().tokenStream("field", args[at]);
            var stream = new SynonymGraphFilter(word, rules, false);
            var term = stream.addAttribute(CharTermAttribute.class);
            var found = new ArrayList<String>();
            stream.reset();
            while (stream.incrementToken()) found.add(term.toString());
            System.out.println(String.join("\t", found));
        }
    }
}

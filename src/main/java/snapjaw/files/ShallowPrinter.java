package snapjaw.files;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import java.io.IOException;

/** Breaks lines at the outer two levels only, so that each toy or input takes one line. */
final class ShallowPrinter extends DefaultPrettyPrinter {
    private static final long serialVersionUID = 1;

    ShallowPrinter() {
        Indenter indenter = new Indenter() {
            @Override
            public void writeIndentation(JsonGenerator out, int level) throws IOException {
                int depth = out.getOutputContext().getNestingDepth();
                boolean breaks =
                        depth == 1 || (depth == 2 && out.getOutputContext().inArray());
                out.writeRaw(breaks ? "\n" + "  ".repeat(level) : " ");
            }

            @Override
            public boolean isInline() {
                return false;
            }
        };
        indentArraysWith(indenter);
        indentObjectsWith(indenter);
    }

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator out) throws IOException {
        out.writeRaw(": ");
    }

    @Override
    public DefaultPrettyPrinter createInstance() {
        return new ShallowPrinter();
    }
}

package weft.processor.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import weft.processor.model.ClassRef;
import weft.processor.model.FutureClass;
import weft.processor.model.FutureNames;
import weft.processor.model.Names;
import weft.processor.model.Payload;
import weft.processor.model.Site;
import weft.processor.report.Message;
import weft.processor.report.Problem;

/** The names of the classes generated into one package, in all rounds. */
public final class ClassNames implements FutureNames {
  /** What the compiler knows of classes that this compilation did not generate. */
  public interface Existing {
    /** The name of a class of the user's that differs from this one at most in letter case. */
    @Nullable String handWritten(ClassRef type);

    /** The payload of a future class that another compilation put in the same package. */
    @Nullable String payloadOf(ClassRef type);
  }

  /** A place that needs a future of a payload. */
  public record Mention(Payload payload, Site site) {}

  private record Claim(String name, String purpose) {}

  private final String packageName;
  private final List<Problem> problems;
  private final Map<String, Claim> claims = new HashMap<>();
  private final Map<String, ClassRef> futures = new HashMap<>();
  private final Set<String> shortNames = new HashSet<>();
  private boolean hasAllFutures = true;

  public ClassNames(String packageName, List<Problem> problems) {
    this.packageName = packageName;
    this.problems = problems;
  }

  /**
   * Takes a name, or reports who has it.
   *
   * @param purpose what a message calls the one who needs the class
   * @return whether the class can be written, as it can be if only letter case tells it apart
   */
  public boolean claim(ClassRef type, String purpose, Site site, Existing existing) {
    String name = type.simpleName();
    String subject = purpose.startsWith("the ") ? Names.capitalize(purpose) : purpose;
    String handWritten = existing.handWritten(type);
    if (handWritten != null) {
      problems.add(Message.CLASS_EXISTS.at(site, subject, name, handWritten));
      return !handWritten.equals(name);
    }
    Claim other = claims.putIfAbsent(name.toLowerCase(Locale.ROOT), new Claim(name, purpose));
    if (other != null) {
      problems.add(Message.CLASS_CLASH.at(site, subject, name, other.purpose(), other.name()));
    }
    return other == null || !other.name().equals(name);
  }

  /**
   * Names the futures that one round mentions, and returns those that are to be written.
   *
   * @param last whether unresolved payloads can wait no longer
   */
  public List<FutureClass> nameFutures(List<Mention> mentions, boolean last, Existing existing) {
    Map<String, Mention> fresh = new LinkedHashMap<>();
    Map<String, Integer> rivals = new HashMap<>();
    for (Mention mention : mentions) {
      String key = mention.payload().key();
      // An unresolved payload is a rival already, so no name depends on the round of its arrival.
      if (!futures.containsKey(key) && fresh.putIfAbsent(key, mention) == null) {
        String name = mention.payload().shortFutureName();
        rivals.put(name, rivals.getOrDefault(name, 0) + 1);
      }
    }
    List<FutureClass> classes = new ArrayList<>();
    for (Mention mention : fresh.values()) {
      Payload payload = mention.payload();
      if (!payload.complete() && !last) {
        continue;
      }
      String text = payload.type().text(true);
      String name = payload.shortFutureName();
      ClassRef type = ClassRef.of(packageName, name);
      String taken = existing.payloadOf(type);
      boolean shared = !shortNames.add(name) || rivals.getOrDefault(name, 0) > 1;
      if (taken == null ? shared : !taken.equals(text)) {
        type = ClassRef.of(packageName, payload.qualifiedFutureName());
        taken = existing.payloadOf(type);
      }
      futures.put(payload.key(), type);
      if (text.equals(taken)) {
        continue;
      }
      if (claim(type, "the future of " + text, mention.site(), existing)) {
        classes.add(new FutureClass(type, payload, mention.site()));
      } else {
        hasAllFutures = false;
      }
    }
    return classes;
  }

  /** False once a name clash has left a payload without its class. */
  public boolean hasAllFutures() {
    return hasAllFutures;
  }

  @Override
  public ClassRef futureOf(Payload payload) {
    return Objects.requireNonNull(futures.get(payload.key()));
  }
}

package weft.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.data.ExecutionDataStore;
import org.junit.jupiter.api.Test;

class CoverageIT {
  @Test
  void jaCoCoCountsNoGeneratedCode() throws IOException {
    CoverageBuilder coverage = new CoverageBuilder();
    new Analyzer(new ExecutionDataStore(), coverage).analyzeAll(Programs.TOUR.toFile());

    assertThat(coverage.getClasses())
        .filteredOn(type -> type.getInstructionCounter().getTotalCount() > 0)
        .extracting(IClassCoverage::getName)
        .contains("tour/World")
        .noneMatch(name -> name.matches("tour/(Tasks|Graph|Future)_.*"));
  }
}

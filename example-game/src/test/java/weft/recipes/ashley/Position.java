package weft.recipes.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;

final class Position implements Component {
  static final ComponentMapper<Position> OF = ComponentMapper.getFor(Position.class);

  float height;
}

package weft.recipes.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;

final class Velocity implements Component {
  static final ComponentMapper<Velocity> OF = ComponentMapper.getFor(Velocity.class);

  float up;
}

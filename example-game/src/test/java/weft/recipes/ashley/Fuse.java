package weft.recipes.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;

final class Fuse implements Component {
  static final ComponentMapper<Fuse> OF = ComponentMapper.getFor(Fuse.class);

  float seconds;
}

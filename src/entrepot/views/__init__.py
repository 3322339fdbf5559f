"""What one seat may know, one struct per screen."""
